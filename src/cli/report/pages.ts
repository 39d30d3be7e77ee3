/** Each command's report. */
export { calibrationPage } from "./calibrate.ts";
export { checkPage } from "./check.ts";
export { gauntletPage } from "./gauntlet.ts";
export { matchPage } from "./match.ts";
export { matrixPage } from "./matrix.ts";
export { minePage } from "./mine.ts";
export { promotionPage } from "./promote.ts";
export { huntPage, tunePage } from "./search.ts";
export { auditPage, drillPage, probePage } from "./trials.ts";
