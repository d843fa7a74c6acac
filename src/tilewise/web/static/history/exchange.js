/** Exporting the history, and importing it or single games (see docs/formats.md). */

import * as background from "../python/background.js";
import { importBox, inPieces } from "../lib/import-box.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { count } from "../lib/figures.js";
import { gameText, listGames, putGame } from "./games.js";
import { InputError } from "../python/runtime.js";

/** @typedef {import("./games.js").Entry} Entry */
/** @typedef {import("../lib/import-box.js").Reading} Reading */
/** @typedef {import("../lib/types.d.ts").Json} Json */

const [FORMAT, VERSION] = ["tilewise-history", 1];
/** A longer history is exported in parts, so that each is within the limit for a file. */
const PART = 40_000_000;
const MOST_GAMES = 200_000;
const FAULTS_SHOWN = 5;

/** @param {Entry[]} games */
export async function exportHistory(games) {
  /** @type {string[][]} */
  const parts = [[]];
  let size = 0;
  for (const { id, date, imported } of games) {
    const record = await gameText(id);
    if (!record) continue;
    const line = `${JSON.stringify({ id, date, imported }).slice(0, -1)},"record":${record}}`;
    size += line.length;
    (parts[Math.floor(size / PART)] ??= []).push(line);
  }
  parts.forEach((lines, index) => {
    const name = `${FORMAT}-${new Date().toLocaleDateString("sv")}${index ? `-${index + 1}` : ""}`;
    const start = `{"format":"${FORMAT}","version":${VERSION},"games":[\n`;
    download(`${name}.json`, [start, lines.join(",\n"), "\n]}\n"]);
  });
}

/** The games of an exported history; undefined for any other text. @param {string} text */
function exportedGames(text) {
  if (!text.includes(`"${FORMAT}"`)) return;
  let data;
  try {
    data = JSON.parse(text.trim());
  } catch {
    // Refused below.
  }
  if (data?.version > VERSION) throw new InputError("This history is from a newer Tilewise.");
  if (data?.version !== VERSION || !Array.isArray(data.games)) {
    throw new InputError("This history is damaged or cut short. Export it again.");
  }
  if (data.games.length > MOST_GAMES) {
    throw new InputError(`This history is too long: the limit is ${MOST_GAMES} games a file.`);
  }
  return /** @type {Json[]} */ (data.games);
}

/** @param {Entry} entry @param {string} text */
const keep = (entry, text) =>
  putGame(entry, text).catch(() => {
    throw new InputError("This browser's storage is blocked or full, so the import has stopped.");
  });

/** One game of an export, checked. @param {Json} game @param {Reading} reading */
async function checked(game, reading) {
  const { id, date, imported, record } = game ?? {};
  const named = typeof id === "string" && /^\w+-[\w-]{1,60}$/.test(id);
  if (!named || !Number.isInteger(date) || isNaN(+new Date(date)) || !record?.times) {
    throw new InputError("Its id, date or record is missing or damaged.");
  }
  const job = await background.job(
    "history.from_text",
    { text: inPieces(JSON.stringify(record)) },
    reading,
  );
  if (!job.entry) throw new InputError("It has no moves.");
  return { entry: { ...job.entry, id, date, imported: imported === true }, text: job.text };
}

/** Add the games that are new, or further on than here. @param {Json[]} games @param {Reading} reading */
async function importHistory(games, reading) {
  const known = new Map((await listGames()).map(({ id, moves }) => [id, moves]));
  /** @type {string[]} */
  const faults = [];
  let added = 0;
  for (const [index, game] of games.entries()) {
    const onProgress = (share = 0) => reading.onProgress((index + share) / games.length);
    onProgress();
    if (game?.record?.times?.length <= (known.get(game?.id) ?? -1)) continue;
    const filed = await checked(game, { ...reading, onProgress }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      faults.push(`Game ${index + 1}: ${error.message}`);
    });
    if (!filed) continue;
    await keep(filed.entry, filed.text);
    known.set(filed.entry.id, filed.entry.moves);
    added += 1;
  }
  const present = games.length - added - faults.length;
  return [
    `Added ${added} of ${games.length} games.`,
    present ? ` Already here: ${present}.` : "",
    faults.length
      ? ` Unreadable: ${faults.length}. ${faults.slice(0, FAULTS_SHOWN).join(" ")}`
      : "",
  ];
}

/** @param {string} text @param {Reading} reading */
async function importGame(text, reading) {
  const found = await background.job("history.from_text", { text: inPieces(text) }, reading);
  const { entry } = found;
  const position = found.position ?? `board=${entry.board}&score=${entry.score}`;
  const playOn = !entry?.over && h("a", { href: `#side?${position}` }, "Play on");
  if (!entry) return ["This is a position without moves, so the history cannot keep it. ", playOn];
  if ((await listGames()).some(({ fingerprint }) => fingerprint === entry.fingerprint)) {
    return ["This game is already here. ", playOn];
  }
  const id = `imported-${entry.fingerprint}`;
  await keep({ ...entry, id, date: Date.now(), imported: true }, found.text);
  return [`Added a game that scored ${count(entry.score)}. `, playOn];
}

/** @param {() => Promise<void>} changed @param {AbortSignal} signal */
export function importCard(changed, signal) {
  const results = h("div", { id: "imported", role: "status" });
  const label = "Paste a record, a replay, a save or an exported history";
  const box = importBox({ label, many: true, signal }, async (text, reading) => {
    const games = exportedGames(text);
    try {
      const result = await (games ? importHistory(games, reading) : importGame(text, reading));
      results.prepend(h("p", {}, reading.name && `${reading.name}: `, ...result));
    } finally {
      await changed();
    }
  });
  const note = "Games are kept in this browser only. Export them to keep a copy or to move them.";
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Import"),
    h("p", { class: "muted" }, note),
    box.element,
    results,
  );
}
