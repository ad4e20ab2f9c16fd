// The views of a draw of names. They make a script of their own, which only a host who draws names downloads.
export { DrawPanel } from "../draw/DrawPanel";
export { openDrawFile, OpenedDrawQuestion } from "../draw/OpenedDraw";
export { Pairs, Wishes } from "../draw/RuleControls";
export { SlipsBanner } from "../draw/SlipsBanner";
export { SecretQuestion } from "../draw/SecretQuestion";
export { saveDraw } from "../draw/actions";
