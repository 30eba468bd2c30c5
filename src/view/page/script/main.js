// The page's controls: sheets, buttons, keys, language and theme.

import { readAddress, writeAddress } from "./address.js";
import { data, either, find, pooled, say } from "./data.js";
import { copyOrSave } from "./inputs.js";
import { setTheme } from "./palette.js";
import { Player } from "./player.js";

const root = document.documentElement;
const control = (/** @type {string} */ id) => find(document, `#${id}`, HTMLElement);
const slider = find(document, "#slider", HTMLInputElement);
const jump = find(document, "#jump", HTMLInputElement);
const speed = find(document, "#speed", HTMLSelectElement);
const chooser = find(document, "#sheet", HTMLSelectElement);

const stage = control("replay");
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** @type {Player | null} */
let player = null;
/** What the address holds, but for the step. `lang` and `theme` are there once the reader has chosen. */
const view = { sheet: 0, replay: 0, lang: "", theme: "" };
/** @type {string | null} What a link named that this page does not have. */
let stray = null;

/** Opens what the address names. */
function openAddress() {
  const address = readAddress();
  const choice = (/** @type {"lang" | "theme"} */ name, /** @type {string[]} */ known) =>
    known.find((value) => value === address.get(name)) ?? view[name];
  Object.assign(view, { lang: choice("lang", ["en", "ko"]), theme: choice("theme", ["light", "dark"]) });
  const key = address.get(data.noun);
  const sheet = key === null ? 0 : data.sheets.findIndex((each) => each.key === key);
  stray = sheet < 0 ? key : null;
  openSheet(sheet, Number(address.get("replay")), address.get("step") ?? "");
}

/**
 * @param {number} sheet -1 shows the overview, or on a page without one nothing: any other would mislead.
 * @param {number} replay
 * @param {string} step
 */
function openSheet(sheet, replay, step) {
  if (sheet < 0 && data.sheets[0].key === "") sheet = 0;
  const replays = data.sheets[sheet]?.replays ?? [];
  if (sheet !== view.sheet) scrollTo(0, 0);
  Object.assign(view, { sheet, replay: replay in replays ? replay : 0 });
  chooser.selectedIndex = sheet;
  if (sheet < 0) chooser.hidden = false;
  const heads = document.querySelectorAll(".sheet");
  heads.forEach((each, index) => each.toggleAttribute("hidden", index !== sheet));
  heads[sheet]?.querySelector(`.card:has([data-replay="${view.replay}"])`)?.after(stage);
  heads[sheet]?.querySelectorAll("pre:has(mark), .source .code:has([aria-current])").forEach(showFirstMark);

  player?.pause();
  player = replays.length > 0 ? new Player(replays[view.replay], () => Number(speed.value), showControls) : null;
  stage.hidden = !player;
  control("runs").replaceChildren(...(player?.elements ?? []));
  showPreferences();
  player?.go(stepIn(step) ?? player.parting ?? player.reel.first);
}

/**
 * Opens a sheet or a replay as a new entry of the browser's history.
 * @param {number} sheet
 * @param {number} replay
 */
function visit(sheet, replay) {
  stray = null;
  writeAddress({ ...address(), [data.noun]: data.sheets[sheet].key, replay: "", step: "" }, true);
  openSheet(sheet, replay, "");
}

/** @param {Element} output */
function showFirstMark(output) {
  const { offsetLeft, offsetTop } = find(output, "mark, [aria-current]", HTMLElement);
  output.scrollTo(offsetLeft - output.clientWidth / 2, offsetTop - output.clientHeight / 2);
}

function address() {
  const { sheet, replay, lang, theme } = view;
  const isNamed = data.sheets.length > 1 || data.noun !== "case";
  const key = stray ?? (isNamed ? data.sheets[sheet].key : "");
  return { [data.noun]: key, replay: replay ? String(replay) : "", step: player?.step.toString(), lang, theme };
}

/** @param {string} text Digits, perhaps in groups. */
function stepIn(text) {
  const digits = text.replace(/[\s,_]/g, "");
  return /^\d+$/.test(digits) ? BigInt(digits) : null;
}

function showControls() {
  if (!player) return;
  const { step, playing, parting, reel, replay } = player;
  // The steps that are left out take no room on the slider.
  const span = Number(reel.beforeLast - reel.first) + (reel.last > reel.first ? 1 : 0);
  slider.max = String(span);
  slider.value = String(step === reel.last ? span : step - reel.first);
  slider.ariaValueText = reel.nameOf(step);
  jump.value = String(step);
  jump.style.width = `${String(reel.last).length + 3}ch`;
  control("total").textContent = `/ ${reel.last}`;
  control("play").classList.toggle("playing", playing);
  const action = playing ? either("Pause (Space)", "일시 정지 (Space)") : either("Play (Space)", "재생 (Space)");
  control("play").title = control("play").ariaLabel = action;
  control("runs").ariaLive = playing ? "off" : "polite";
  control("answer").hidden = replay.answer === null || step !== reel.last;
  find(control("answer"), "samp", HTMLElement).textContent = replay.answer?.replaceAll("\n", " ↵ ") ?? "";
  control("parting").hidden = parting === null;
  const isParting = control("parting").classList.toggle("here", step === parting);
  control("parting").textContent = isParting
    ? either(
        "The runs part here. Any cell that differs is marked ≠.",
        "두 실행이 여기서 갈라집니다. 서로 다른 칸은 ≠로 표시합니다.",
      )
    : either(`The runs part at step ${parting}. Go there`, `두 실행은 ${parting}단계에서 갈라집니다. 그 단계로 이동`);
  const notices = [replay.skipped, pooled(player.runs[0].shot.frame.cropped)].filter(Boolean);
  control("notices").textContent = notices.map(say).join(" ");
  writeAddress(address(), false);
}

/** Applies the language and the theme. */
function showPreferences() {
  root.lang = view.lang || root.lang;
  setTheme(view.theme || (darkness.matches ? "dark" : "light"));
  for (const each of document.querySelectorAll("[data-en]")) each.textContent = each.getAttribute(`data-${root.lang}`);
  for (const each of document.querySelectorAll("[data-label-en]")) {
    each.ariaLabel = each.getAttribute(`data-label-${root.lang}`);
    if (each instanceof HTMLButtonElement) each.title = each.ariaLabel ?? "";
  }
  document.title = `${say(data.title)} · dolligi`;
  const unknown = either(
    `The link names “${stray}”, which is not on this page.`,
    `링크가 가리키는 “${stray}” 항목은 이 페이지에 없습니다.`,
  );
  control("stray").textContent = stray === null ? "" : unknown;
  writeAddress(address(), false);
}

/** @param {{ lang: string } | { theme: string } | {}} choice */
function prefer(choice) {
  Object.assign(view, choice);
  showPreferences();
  player?.refresh();
}

/** Under a report the boards may be off the screen when a step is taken. */
function showBoards() {
  if (!stage.matches(".card + *")) return;
  const { top, bottom } = stage.getBoundingClientRect();
  if (top < -1 || bottom > innerHeight + 1) stage.scrollIntoView({ block: "end" });
}

/** @param {number} factor */
function zoom(factor) {
  for (const board of player?.runs.flatMap((run) => run.boards) ?? []) board.zoomBy(factor);
}

/** @param {(player: Player) => void} move */
const stepping = (move) => () => {
  if (player) move(player);
  showBoards();
};

/** @type {Record<string, () => void>} By the id of a button. */
const actions = {
  first: stepping((player) => player.go(0n)),
  previous: stepping((player) => player.go(player.step - 1n)),
  play: stepping((player) => player.toggle()),
  next: stepping((player) => player.go(player.step + 1n)),
  last: stepping((player) => player.go(player.reel.last)),
  parting: stepping((player) => player.go(player.parting ?? 0n)),
  theme: () => prefer({ theme: root.dataset.theme === "dark" ? "light" : "dark" }),
  language: () => prefer({ lang: root.lang === "ko" ? "en" : "ko" }),
};

/** @type {Record<string, () => void>} */
const keys = {
  Home: actions.first,
  ArrowLeft: actions.previous,
  " ": actions.play,
  ArrowRight: actions.next,
  End: actions.last,
  "Shift ArrowUp": () => player?.followNext(-1, 0),
  "Shift ArrowDown": () => player?.followNext(1, 0),
  "Shift ArrowLeft": () => player?.followNext(0, -1),
  "Shift ArrowRight": () => player?.followNext(0, 1),
  Escape: () => player?.follow(null),
  "+": () => zoom(1.6),
  "=": () => zoom(1.6),
  "-": () => zoom(1 / 1.6),
  0: () => zoom(0),
};

/** @param {KeyboardEvent} event */
function press(event) {
  // A focused control keeps the keys that it needs, but a button that was only clicked gives up Space.
  // A list needs only the up and down arrows.
  const owners = event.key === " " ? "#jump, select, summary, button:not(.clicked)" : "#jump, pre, .code, .scroller";
  const owned = event.target instanceof Element && event.target.matches(owners);
  const action = (event.shiftKey && keys[`Shift ${event.key}`]) || keys[event.key];
  if (!player || !action || owned || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

for (const [id, action] of Object.entries(actions)) control(id).onclick = action;
slider.oninput = () =>
  player?.go(
    slider.value === slider.max ? player.reel.last : player.reel.first + BigInt(Math.round(slider.valueAsNumber)),
  );
jump.onfocus = () => {
  player?.go(player.step);
  jump.select();
};
const goToTyped = () => player?.go(stepIn(jump.value) ?? player.step);
jump.onchange = goToTyped;
jump.onkeyup = ({ key }) => key === "Enter" && goToTyped();
chooser.onchange = () => visit(chooser.selectedIndex, 0);
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.replay) {
    visit(view.sheet, Number(target.dataset.replay));
    showBoards();
  }
  copyOrSave(target, data.sheets[view.sheet]?.inputs);
});
addEventListener("keydown", press);
addEventListener(
  "pointerdown",
  ({ target }) => target instanceof Element && target.closest("button")?.classList.add("clicked"),
);
addEventListener("focusout", ({ target }) => target instanceof Element && target.classList.remove("clicked"));
addEventListener("hashchange", openAddress);
darkness.onchange = () => prefer({});
openAddress();
