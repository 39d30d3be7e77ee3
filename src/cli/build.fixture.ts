/** The command's tests run the built package, so it is brought up to date before the first of them. */
import { execFileSync } from "node:child_process";

export default function build() {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
