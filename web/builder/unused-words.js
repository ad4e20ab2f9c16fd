// Fails if page.toml or board.toml has words that nothing uses, so that nobody translates them for nothing.
// tsc checks the other direction: that each key in the scripts exists.
import console from "node:console";
import process from "node:process";
import ts from "typescript";

const WORD_TYPES = { PageWord: "src/python/protocol.ts", BoardWord: "src/board/protocol.ts" };
/** The builder puts these into the HTML templates, which tsc doesn't see. */
const USED_BY_TEMPLATES = ["licences-intro", "needs-a-newer-browser", "needs-a-server", "needs-scripts", "source"];

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** Returns the strings in a type that is a string literal or a union with some, and [] for any other type. */
function stringsIn(type) {
  const members = type.isUnion() ? type.types : [type];
  return members.filter((member) => member.isStringLiteral()).map((member) => member.value);
}

/** Yields a syntax node and all the nodes inside it. */
function* walk(node) {
  yield node;
  for (const child of node.getChildren()) yield* walk(child);
}

/** Returns those of a word type's keys that no expression in the scripts gives where such a key is expected. */
function findUnused(keys) {
  const unused = new Set(keys);
  const hasEveryKey = (strings) => keys.every((key) => strings.includes(key));
  for (const node of fileNames.flatMap((name) => [...walk(program.getSourceFile(name))])) {
    const expected = ts.isExpression(node) ? checker.getContextualType(node) : undefined;
    if (!expected || !hasEveryKey(stringsIn(expected))) continue;
    const given = stringsIn(checker.getTypeAtLocation(node));
    // A variable that may hold any key only passes one on, and says nothing of which are used.
    if (!hasEveryKey(given)) for (const key of given) unused.delete(key);
  }
  return [...unused];
}

for (const [typeName, file] of Object.entries(WORD_TYPES)) {
  const declaration = program.getSourceFile(file).statements.find(({ name }) => name?.text === typeName);
  const keys = stringsIn(checker.getTypeAtLocation(declaration));
  const unused = findUnused(keys).filter((key) => !USED_BY_TEMPLATES.includes(key));
  if (unused.length > 0) {
    console.error(`Nothing uses these keys of ${typeName}: ${unused.join(", ")}`);
    process.exitCode = 1;
  }
}
