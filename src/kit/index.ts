export { DistanceField, type Graph, UNREACHABLE } from "./distance-field.ts";
