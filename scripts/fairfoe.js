/** The command, from a clone: installed and built first, if need be. */
await import("./install.js");
await import("./build.js");
// npm moves to the package's folder, and paths on the command line are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/node/cli/main.js");
