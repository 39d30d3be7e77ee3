import { expect, test } from "vitest";
import { parseYaml, YAML_LIMITS } from "./yaml.ts";

const read = (text) => parseYaml(text, "a.yaml");

test("a file reads the same with a byte order mark, any line ending and any spelling of its keys", () => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    const root = read(
      `\uFEFF# note\n\nTurn_Limit:\u00A0007\nMAP: | # rows\n  ab\n\n  cd\nflag: no\n`.replaceAll("\n", ending),
    );
    const { "turn limit": limit, map, flag } = root.fields(["turn limit", "map", "flag"]);
    expect([limit.integer(1, 9), limit.line, flag.text()]).toEqual([7, 3, "no"]);
    expect([map.block(), map.line]).toEqual(["ab\n\ncd\n", 5]);
  }
});

test("an alias stands for its anchor's value", () => {
  expect(read("a: &n 4\nb: *n").need("b").number()).toBe(4);
});

test.each([
  ["a: 1\nA: 2", 'line 2: "A" is given twice'],
  ["a: 1\n\nc: 2", 'line 3: unknown key "c" (expected a, b)'],
  ["b: 1\na: ten", 'line 2: a must be a whole number from 1 to 9, not "ten"'],
  ["b: 1\na:", "line 2: a has no value"],
  ["a: [1]", "line 1: a must be text, not a list"],
  ["b: 1", 'line 1: the file has no "a"'],
  ["- a", 'line 1: the file must be made of "key: value" lines'],
  ["b:\n\tc: 1", "line 2: YAML is indented with spaces, not tabs"],
  ["a:1\nb: 2", 'line 1: expected "key: value", with a space after the colon'],
  ["b: this: that", "line 1: a value runs into a key"],
  ["a: 1\n---\na: 2", "line 2: a file can hold only one YAML document"],
  ["a: *nobody", 'line 1: no anchor is named "nobody"'],
  ["a: &self [*self]", "line 1: values are nested more than 20 deep"],
  ["a\0:\0", "it is not plain text; save it as UTF-8"],
])("%j is refused: %s", (text, cause) => {
  const use = (root) => root.fields(["a", "b"]) && root.need("a").integer(1, 9);
  expect(() => use(read(text))).toThrow(`a.yaml: ${cause}`);
});

test("an oversized file, an alias bomb and endless nesting are refused", () => {
  const levels = Array.from({ length: 9 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  expect(() => read(["l0: &l0 lol", ...levels].join("\n"))).toThrow("its aliases expand to too much text");
  expect(() => read("#".repeat(YAML_LIMITS.characters + 1))).toThrow("more than 200000 characters");
  for (const opener of ["[", "- ", "{a: "])
    expect(() => read(`a:\n ${opener.repeat(20_000)}`)).toThrow("a.yaml: line 2: values are nested more than 20 deep");
});
