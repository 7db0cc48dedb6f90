// The watch page: it fits its words to the screen, and reads the calls aloud on request.

const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
const TOOLS_MS = 12000;

// Older news goes first. Only then does the writing shrink.
function fitSide() {
  const side = byId("side");
  const overflows = () => side.scrollHeight > side.clientHeight + 1;
  const older = Array.from(byId("news").querySelectorAll(".older"));
  side.style.fontSize = "";
  side.classList.toggle("few", !byId("player-4").firstChild);
  older.forEach((line) => (line.hidden = false));
  while (older.length && overflows()) older.shift().hidden = true;
  for (const size of SIZES.slice(1)) {
    if (overflows()) side.style.fontSize = `${size}rem`;
  }
}

function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = reader.language === "de" ? "de-DE" : "en-GB";
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function startWatching() {
  const aloud = byId("aloud");
  const isAloud = () => aloud.getAttribute("aria-pressed") === "true";
  let call = "";
  stream.showing = () => {
    root.classList.toggle("has-ended", byId("ending").hasChildNodes());
    fitSide();
  };
  stream.changed = (parts, isFirst) => {
    if (!parts.speech) return;
    call = parts.speech.text;
    if (call && isAloud() && !isFirst) speak(call);
  };
  aloud.hidden = !window.speechSynthesis;
  aloud.addEventListener("click", () => {
    aloud.setAttribute("aria-pressed", String(!isAloud()));
    if (isAloud()) speak(call); // a browser lets a page speak only if it first does so after a tap
    else speechSynthesis.cancel();
  });
  byId("whole-screen").hidden = !root.requestFullscreen;
  byId("whole-screen").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else root.requestFullscreen();
  });
  // The buttons lie on the map, so they show only while somebody handles the page.
  const showTools = () => briefly("is-handled", TOOLS_MS);
  for (const type of ["mousemove", "touchstart", "keydown", "focusin"]) addEventListener(type, showTools);
  showTools();
  addEventListener("resize", fitSide);
  listenToMap();
  listenToHost();
}

if (root.getAttribute("data-link") !== "too-old") startWatching();
