// Which entries of the index answer a query, best first.
/* global SEARCH_INDEX, Stemmer, stopwords */
/* exported search */

// 4.a, A.1, 0.25 and 1/6 are one word each. max_states is two, which a query wants in a row.
const WORD = /\b(?:\d+\.[a-z]|[a-z]\.\d+|\d+(?:[./]\d+|,\d{3})+)\b|[\p{L}\p{Nd}]+(?:['’]s\b)?/giu;
const QUOTED_OR_JOINED = /["“”][^"“”]+["“”]|\w+_\w+/g;
const EXERCISE =
  /^(?:(?:exercise|ex|warm.?up|hints?|solution)\W*(?:to |for )?)*(\w+\.\w+|\d+[a-z])\W*$/;
const CHAPTER = /^ch(?:apter)?\W*(\d+)\W*$/;
const SMALL_WORDS = new Set([...stopwords, ..."an can do does how i what why".split(" ")]);
const PASSAGE_WEIGHT = { text: 1, code: 0.5, output: 0.4, header: 0.4, hint: 0.2 };
const TITLE_WEIGHT = { term: 2, page: 1.2, section: 1, name: 0.9, exercise: 0.8 };

/**
 * @template Value
 * @param {(text: string) => Value} compute
 * @returns {(text: string) => Value}
 */
function remembering(compute) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, compute(text)).get(text);
}

const stemmer = new Stemmer();
const stemOf = remembering((word) => {
  const unaccented = word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const bare = unaccented.replace(/['’]s$|,/g, "");
  // The stemmer knows only American endings, and readers type both kinds.
  const american = bare.replace(/(?<=...)is(?=e[ds]?$|ing$|ations?$)/, "iz");
  return stemmer.stemWord(american.replace(/(?<=...)our(?=s?$|ed$|ing$)/, "or"));
});

/** @type {(text: string) => Word[]} */
const wordsOf = remembering((text) =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    stem: stemOf(word),
    start: index,
    end: index + word.length,
  })),
);

/** @param {string} text */
const stemsOf = (text) => wordsOf(text).map(({ stem }) => stem);

/** How often the book uses each stem. @type {Map<string, number>} */
const uses = new Map();
/** The book's words, in lower case. @type {Set<string>} */
const vocabulary = new Set();

/** @param {string} text */
function countWords(text) {
  for (const { stem, start, end } of wordsOf(text)) {
    uses.set(stem, (uses.get(stem) ?? 0) + 1);
    vocabulary.add(text.slice(start, end).toLowerCase());
  }
}

for (const { title, passages } of SEARCH_INDEX.flatMap(({ entries }) => entries)) {
  for (const words of [title, ...passages.map((passage) => passage.text)]) countWords(words);
}

/** A word that the book lacks may be the start of one that it has. @param {string} word */
function completedStem(word) {
  if (uses.has(stemOf(word)) || !/^\p{L}{3}/u.test(word)) return stemOf(word);
  const stems = [...vocabulary].filter((known) => known.startsWith(word)).map(stemOf);
  return stems.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0))[0] ?? stemOf(word);
}

/** @param {string} typed In lower case. @returns {Query} */
function parseQuery(typed) {
  const phrases = (typed.match(QUOTED_OR_JOINED) ?? []).map(stemsOf).filter((term) => term.length);
  const loose = [...new Set(typed.replace(QUOTED_OR_JOINED, " ").match(WORD))];
  const telling = loose.filter((word) => !SMALL_WORDS.has(word));
  const wanted = telling.length || phrases.length ? telling : loose;
  const terms = [...phrases, ...wanted.map((word) => [completedStem(word)])];
  return { typed, terms, whole: (typed.match(WORD) ?? []).map(completedStem) };
}

/** @param {Term} term @param {string} text @returns {Span[]} */
function occurrences(term, text) {
  const words = wordsOf(text);
  const spans = [];
  for (let first = 0; first + term.length <= words.length; first++) {
    if (term.every((stem, offset) => words[first + offset].stem === stem)) {
      spans.push({ start: words[first].start, end: words[first + term.length - 1].end });
    }
  }
  return spans;
}

/** @param {Query} query @param {string} text @returns {Match} */
function matchIn(query, text) {
  const terms = query.terms.filter((term) => occurrences(term, text).length);
  const whole = terms.length === query.terms.length ? occurrences(query.whole, text) : [];
  const spans = whole.length ? whole : terms.flatMap((term) => occurrences(term, text));
  return { terms, spans: spans.sort((a, b) => a.start - b.start), isWhole: whole.length > 0 };
}

/** The part of the query that was found, from 0 to 1. Rare words count for more. */
function share(/** @type {Query} */ query, /** @type {Term[]} */ found) {
  /** @param {Term} term */
  const rarity = (term) => Math.max(...term.map((stem) => 1 / Math.log(9 + (uses.get(stem) ?? 0))));
  /** @param {Term[]} terms */
  const total = (terms) => terms.reduce((sum, term) => sum + rarity(term), 0);
  return total(found) / total(query.terms);
}

/** Whether the text is the query and nothing more. @param {Query} query @param {string} text */
function isExactly(query, text) {
  const stems = stemsOf(text).join(" ");
  return stems === query.whole.join(" ") || stems === query.terms.flat().join(" ");
}

/** @param {Query} query @param {Passage} passage @param {Match} match */
function passageScore(query, passage, match) {
  const defines = passage.stressed.some((term) => isExactly(query, term));
  const asTyped = passage.text.toLowerCase().includes(query.typed);
  const bonus = Number(match.isWhole) + Number(asTyped) + 3 * Number(defines);
  return PASSAGE_WEIGHT[passage.kind] * share(query, match.terms) ** 2 * (1 + bonus);
}

/** @param {Query} query @param {Entry} entry @param {Match} match */
function titleScore(query, { kind, title }, match) {
  const names = [title, kind === "name" ? title.replace(/.*\./, "") : title.replace(/^\d+\. /, "")];
  const isNamed = names.some((name) => isExactly(query, name));
  const bonus = Number(match.isWhole) + 4 * Number(isNamed);
  return TITLE_WEIGHT[kind] * share(query, match.terms) ** 2 * (2 + bonus);
}

/** The entry as a whole, quoted by its opening. @returns {Result} */
function atItsTitle(/** @type {Result["page"]} */ page, /** @type {Entry} */ entry) {
  const passage = entry.passages.find(({ kind }) => kind === "text") ?? entry.passages[0];
  return { page, entry, passage, score: 0, hasEveryTerm: true, titleSpans: [], spans: [] };
}

/** @param {Query} query @param {Result["page"]} page @param {Entry} entry @returns {Result[]} */
function resultsFor(query, page, entry) {
  const inTitle = matchIn(query, entry.title);
  const inPassages = entry.passages
    .map((passage) => ({ passage, match: matchIn(query, passage.text) }))
    .filter(({ match }) => match.terms.length)
    .map((hit) => ({ ...hit, score: passageScore(query, hit.passage, hit.match) }))
    .sort((a, b) => b.score - a.score);
  const found = new Set([...inTitle.terms, ...inPassages.flatMap(({ match }) => match.terms)]);
  if (!found.size) return [];
  for (const term of matchIn(query, page.title).terms) found.add(term);

  const best = inPassages.at(0);
  const forTitle = titleScore(query, entry, inTitle);
  const forRepeats = 0.2 * Math.log1p(inPassages.length);
  const result = {
    ...atItsTitle(page, entry),
    score: (forTitle + (best?.score ?? 0) + forRepeats) * share(query, [...found]),
    hasEveryTerm: found.size === query.terms.length,
    titleSpans: inTitle.spans,
  };
  const titleIsEnough = inTitle.terms.length === query.terms.length;
  if (!best || titleIsEnough) return [result];
  return [{ ...result, passage: best.passage, spans: best.match.spans }];
}

/** The exercise or chapter that a query such as "4.2" or "chapter 6" names. @param {string} typed */
function namedByNumber(typed) {
  const exercise = typed.match(EXERCISE)?.[1].replace(/^(\d+)([a-z])$/, "$1.$2");
  const number = exercise ?? typed.match(CHAPTER)?.[1];
  return SEARCH_INDEX.flatMap((page) =>
    page.entries
      .filter((entry) => entry.number.toLowerCase() === number)
      .map((entry) => {
        const end = entry.title.indexOf(entry.number) + entry.number.length;
        return { ...atItsTitle(page, entry), titleSpans: [{ start: 0, end }] };
      }),
  );
}

/** Entries with every word of the query or, failing any, with some. @param {string} text */
function search(text) {
  const query = parseQuery(text.trim().toLowerCase().normalize());
  if (!query.terms.length) return [];
  const named = namedByNumber(query.typed);
  const ranked = SEARCH_INDEX.flatMap((page) =>
    page.entries.flatMap((entry) => resultsFor(query, page, entry)),
  )
    .filter(({ entry }) => !named.some((result) => result.entry === entry))
    .sort((a, b) => b.score - a.score);
  const complete = [...named, ...ranked.filter(({ hasEveryTerm }) => hasEveryTerm)];
  return complete.length ? complete : ranked;
}
