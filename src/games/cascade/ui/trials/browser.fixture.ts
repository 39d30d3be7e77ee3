/** Bundles a module and runs it in an empty page, so that the screens can be tried without the app around them. */
import { fileURLToPath } from "node:url";
import { build } from "vite";

export async function bundle(module) {
  const lib = { entry: fileURLToPath(module), formats: ["iife"], name: "trial", cssFileName: "trial" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  return { script: output[0].code, style: output[1].source };
}

/** The module's exports are the page's global `trial`. */
export async function openPage(browser, { script, style }, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 }, ...options });
  await page.setContent(
    '<!doctype html><meta name="viewport" content="width=device-width"><body style="height:100vh">',
  );
  await page.addStyleTag({ content: style });
  await page.addScriptTag({ content: script });
  return page;
}
