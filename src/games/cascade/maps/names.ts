/** Invented place names. The parts are chosen so that any stem reads aloud with any ending. */
import type { Draft } from "./draft.ts";

const STEMS =
  `Aber Alder Amber Arden Bram Bel Bor Bryn Cald Carn Cor Crest Dal Darn Dor Drum Eld Ember Esk Ever Fal Farn
  Fen Frey Gal Garn Glen Gor Hal Harl Hel Holm Il Ister Jar Jor Kal Kel Kor Lan Lin Lor Mal Marn Mel Mor Nar Nor Ol Orm
  Oster Pel Pren Quar Quel Rav Ren Ros Sal Sel Skar Sor Tal Tarn Tel Thorn Ul Ulver Val Var Ven Vor Wen Wil Wyn Yar Zel`.split(
    /\s+/,
  );
const ENDINGS =
  `ach ada agen ane avia bruck by dal den ec eim ello enne esk eth gard heim holt ica in ingen itz mere mond
  mark nau ona ora ovo rath stad ton wick`.split(/\s+/);

/** No two are alike, and no stem comes twice until all have been used. */
export function placeNames({ draw }: Pick<Draft, "draw">, count: number): string[] {
  const names = new Set<string>();
  let stems: string[] = [];
  for (let index = 0; names.size < count; index++) {
    if (stems.length === 0) stems = [...STEMS];
    const [stem] = stems.splice(draw("stem", index, stems.length), 1);
    const ending = ENDINGS[draw("ending", index, ENDINGS.length)];
    names.add(stem.endsWith(ending[0]) ? stem + ending.slice(1) : stem + ending);
  }
  return [...names];
}
