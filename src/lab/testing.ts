/** `fairfoe/testing`: checks for a game's own tests. They return or throw, and so suit any test runner. */
export { type AuditOptions, type AuditReport, audit, describeFinding, type Finding, type TwinCount } from "./audit.ts";
export { type ConformanceOptions, checkConformance } from "./conformance.ts";
