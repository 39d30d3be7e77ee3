/** The files that a command line names. */
export { fileSize, isFile, looksLikePath, readBytes, readText } from "../lab/files.ts";
