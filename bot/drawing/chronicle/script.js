"use strict";
// Without this script the page still reads, as every turn one under another.
const turns = [...document.querySelectorAll("article")];
const [slider, play, back, forward, place, cursor] =
  ["slider", "play", "back", "forward", "place", "cursor"].map((id) => document.getElementById(id));
const last = turns.length - 1;
const PACE = 1600;
let current = 0;
let timer = null;
let logOpen = false;
let wide = false;

function show(index) {
  current = Math.max(0, Math.min(last, index));
  const turn = turns[current];
  for (const other of turns) other.hidden = other !== turn;
  turn.classList.toggle("wide", wide);
  // A very long game has a map for only some of its turns; the rest borrow the latest.
  const borrower = turn.querySelector("img[data-borrows]");
  if (borrower) {
    borrower.src = turns[borrower.dataset.borrows].querySelector("figure img").src;
    borrower.parentElement.hidden = false;
  }
  const details = turn.querySelector("details");
  if (details) details.open = logOpen;
  slider.value = current;
  slider.setAttribute("aria-valuetext", turn.querySelector("h2").textContent);
  place.textContent = `${current + 1} / ${turns.length}`;
  back.setAttribute("aria-disabled", current === 0);
  forward.setAttribute("aria-disabled", current === last);
  if (cursor) {
    cursor.setAttribute("d", `M${last ? (100 * current) / last : 0} 0v100`);
    for (const figure of document.querySelectorAll("[data-values]")) {
      figure.textContent = figure.dataset.values.split(",")[current] ?? "";
    }
  }
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.setAttribute("aria-pressed", false);
}

function go(index) {
  pause();
  show(index);
}

function togglePlay() {
  if (timer) return pause();
  show(current === last ? 0 : current + 1);
  if (current === last) return;
  play.setAttribute("aria-pressed", true);
  timer = setInterval(() => {
    show(current + 1);
    if (current === last) pause();
  }, PACE);
}

async function unpack(log) {
  const packed = log.dataset.packed;
  if (!packed) return;
  delete log.dataset.packed;
  if (!window.DecompressionStream) {
    log.textContent = "This browser is too old to unpack the log.";
    return;
  }
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const sections = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const add = (tag, text) => Object.assign(log.appendChild(document.createElement(tag)), { textContent: text });
  for (const { title, lines } of sections) {
    add("h3", title);
    for (const line of lines) add("p", line.trim()).classList.toggle("detail", line.startsWith("  "));
  }
}

function showLinked() {
  const linked = turns.findIndex((turn) => `#${turn.id}` === location.hash);
  go(linked < 0 ? current : linked);
}

for (const turn of turns) {
  turn.querySelector("figure img")?.addEventListener("click", () => {
    wide = !wide;
    show(current);
  });
  const details = turn.querySelector("details");
  if (!details) continue;
  details.hidden = false;
  details.addEventListener("toggle", () => {
    if (details.open) unpack(details.querySelector(".log"));
  });
  details.querySelector("summary").addEventListener("click", () => (logOpen = !details.open));
}

document.querySelector(".plot")?.addEventListener("click", (event) => {
  const box = event.currentTarget.getBoundingClientRect();
  go(Math.round((last * (event.clientX - box.left)) / box.width));
});
slider.addEventListener("input", () => go(Number(slider.value)));
back.addEventListener("click", () => go(current - 1));
forward.addEventListener("click", () => go(current + 1));
play.addEventListener("click", togglePlay);
addEventListener("hashchange", showLinked);
addEventListener("keydown", (event) => {
  const pressesItself = event.key === " " && event.target.closest?.("button, summary");
  if (event.altKey || event.ctrlKey || event.metaKey || pressesItself) return;
  const action = {
    ArrowLeft: () => go(current - 1),
    ArrowRight: () => go(current + 1),
    Home: () => go(0),
    End: () => go(last),
    " ": togglePlay,
    l: () => turns[current].querySelector("summary")?.click(),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

for (const control of document.querySelectorAll("nav, .keys")) control.hidden = false;
showLinked();
