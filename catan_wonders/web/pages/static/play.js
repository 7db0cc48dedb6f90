// The play page. It turns taps into requests, and shows the host's replies.

const NOTICE_MS = 9000;
const LEAST_MAP_PX = 160;
const LEAST_IDLE_MAP_PX = 88; // while nothing is asked or owed
const MAP_SHARE = 0.3; // of the screen's height
const BACK_BUTTONS = ['#sheet [data-action="back"]', '#sheet [data-sheet=""]', '#dock [data-action="back"]', '#dock [data-action="leave"]'];

let framed = ""; // what the map was last zoomed for

const dockFact = (name) => (byId("dock").firstElementChild ? byId("dock").firstElementChild.dataset[name] : "");

function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(timers.notice);
  if (text) timers.notice = setTimeout(() => notify(""), NOTICE_MS);
}

function showPanel(reply, asked) {
  const [shape, hadFocus] = [dockFact("shape"), document.activeElement];
  const isSheetWanted = asked.sheet === phone.sheet && asked.seat === phone.seat;
  phone.held = reply.held;
  phone.seen = root.dataset.seen = reply.version;
  if (typeof reply.seat === "string") remember("seat", (phone.seat = reply.seat));
  if (!isSheetWanted) delete reply.parts.sheet;
  const sheet = byId("sheet").firstElementChild;
  for (const name of Object.keys(reply.parts)) morph(byId(name), reply.parts[name]);
  if (isSheetWanted) showSheet(sheet);
  if (root.dataset.kind !== dockFact("kind")) root.dataset.kind = dockFact("kind");
  markPicked(dockFact("picked"));
  if (reply.notice) notify(reply.notice);
  if (reply.has_written) holdBackRolls();
  if (reply.has_written || (shape && shape !== dockFact("shape"))) {
    byId("dock").scrollTop = 0;
    const heading = byId("dock").querySelector("h2");
    if (heading && !phone.sheet && (asked.id || hadFocus === document.body)) heading.focus({ preventScroll: true });
  }
  fitTheCall();
  frameTheMap();
  markWhatGoesOn();
  catchBack();
}

// Where the map needs the room, whole sentences give way: reminders first, and the latest news and its point last.
function fitTheCall() {
  const isWhole = byId("call").classList.contains("whole");
  const all = (selector) => Array.from(byId("news").querySelectorAll(selector));
  const sentences = [...all(".reminder > span"), ...all(".latest > span, .announcement:not(.reminder) > span")];
  const least = Math.max(LEAST_MAP_PX, (root.dataset.kind === "place" ? 1.5 : 1) * MAP_SHARE * innerHeight);
  const dock = byId("dock");
  const leastForNews = dock.querySelector(".actions") ? LEAST_IDLE_MAP_PX : LEAST_MAP_PX;
  const isCrowded = (room) => byId("map").clientHeight < room || dock.scrollHeight > dock.clientHeight + 1;
  const giving = isWhole ? [] : sentences.slice(0, -1);
  const isTheNews = (sentence) => sentence === sentences[sentences.length - 1].parentNode.firstElementChild;
  for (const sentence of sentences) sentence.hidden = false;
  byId("read-on").hidden = !isWhole;
  for (const sentence of [...giving.filter((one) => !isTheNews(one)), ...giving.filter(isTheNews)]) {
    if (!isCrowded(isTheNews(sentence) ? leastForNews : least)) break;
    sentence.hidden = true;
    byId("read-on").hidden = false;
  }
}

function showWholeCall(isWhole) {
  byId("call").classList.toggle("whole", isWhole);
  byId("read-on").setAttribute("aria-expanded", String(isWhole));
  fitTheCall();
  markWhatGoesOn();
}

// A list that goes on beyond its room shows it.
function markWhatGoesOn() {
  const goesOn = (element) => element && element.scrollHeight - element.scrollTop > element.clientHeight + 8;
  byId("stage").classList.toggle("goes-on", [byId("dock"), byId("sheet").firstElementChild].some(goesOn));
}

function showSheet(before) {
  const sheet = byId("sheet").firstElementChild;
  if (!sheet) phone.sheet = "";
  root.dataset.sheetIs = sheet ? sheet.className : "closed";
  root.classList.toggle("seatless", Boolean(sheet) && sheet.dataset.id === "seats");
  if (sheet && sheet !== before) sheet.querySelector("h2").focus({ preventScroll: true });
}

function openSheet(name) {
  phone.sheet = name;
  if (name) return;
  changing(() => {
    morph(byId("sheet"), "");
    showSheet();
  });
}

function markPicked(id) {
  for (const target of byId("targets").querySelectorAll("[data-answer]")) {
    if (target.getAttribute("data-answer") === id) target.setAttribute("aria-pressed", "true");
    else target.removeAttribute("aria-pressed");
  }
}

// A new question brings its places into view. After it, the map is as its reader had it.
function frameTheMap() {
  const targets = Array.from(byId("targets").querySelectorAll("[data-answer]"));
  const spots = (targets.length ? targets : Array.from(byId("marks").children)).map(spotOf);
  const subject = spots.length ? JSON.stringify([map.box, spots]) : "";
  if (subject === framed || (targets.length && dockFact("picked") && framed)) return;
  if (!framed) map.ownView = map.view;
  framed = subject;
  if (subject) showSpots(spots);
  else showView(map.ownView);
}

// The browser's Back closes a sheet, or goes back in an entry. It leaves the page only when nothing is open.
const backButton = () => BACK_BUTTONS.map((selector) => document.querySelector(selector)).find(Boolean);

function catchBack() {
  if (backButton() && !history.state) history.pushState("open", "");
}

function goBack() {
  const button = backButton();
  if (!button) return;
  if (button.hasAttribute("data-tap")) tapButton(button.dataset.tap, button);
  else tapSheet(button.dataset.sheet, button);
}

function tapButton(tap, button, answer) {
  if (!isLive()) return;
  const isAside = button.hasAttribute("data-aside");
  if (!isAside) openSheet("");
  act({ tap, isAside, answer });
}

function tapSheet(name, button) {
  openSheet(name === phone.sheet && button.closest("#bar") ? "" : name);
  refresh();
}

function listenToButtons() {
  onClick("data-tap", (tap, button) => button.matches("form") || tapButton(tap, button));
  onClick("data-answer", (answer, button) => button.matches("button") && act({ answer }));
  onClick("data-sheet", tapSheet);
  onClick("data-seat", (name) => {
    remember("seat", (phone.seat = name));
    phone.held = "";
    openSheet("");
    refresh();
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    tapButton(event.target.dataset.tap, event.target, event.target.elements.answer.value);
  });
  byId("clock").addEventListener("click", () => {
    const taps = byId("bar").firstElementChild.dataset;
    act({ tap: clock.is_paused ? taps.resume : taps.pause, isAside: true });
  });
  byId("call").addEventListener("click", () => {
    if (!byId("read-on").hidden) changing(() => showWholeCall(!byId("call").classList.contains("whole")));
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && goBack());
  addEventListener("popstate", (event) => {
    if (event.state) return;
    if (backButton()) goBack();
    else history.back();
  });
}

function startPlaying() {
  stream.showing = (parts) => "news" in parts && showWholeCall(false);
  stream.changed = (parts, isFirst) => (isFirst || phone.sheet ? refresh() : sendNext());
  stream.heartbeat = sendNext; // what could not be asked while the page was not live
  map.pick = (target) => {
    if (!isLive()) return;
    markPicked(target.getAttribute("data-answer"));
    act({ answer: target.getAttribute("data-answer") });
  };
  for (const type of ["scroll", "toggle"]) addEventListener(type, markWhatGoesOn, true);
  addEventListener("resize", () => showWholeCall(false));
  guardTaps();
  listenToButtons();
  listenToMap();
  listenToHost();
}

if (root.getAttribute("data-link") !== "too-old") startPlaying();
