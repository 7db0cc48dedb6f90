// The play page. It sends the host what was tapped and shows the answer, one request at a time.

const SETTLING_MS = 450; // after the dock has changed by itself, a tap was meant for the old one
const DOUBLE_TAP_MS = 300; // likewise after the tap that changed it
const AFTER_ROLL_MS = 900; // in which a second tap on the pad is not the next player's roll
const NOTICE_MS = 7000;
const FAULT = 500;

const phone = {
  seat: recall("seat"), // a name, "" for the table, or null before it was asked
  held: "", // where it is in an entry
  seen: "", // the version for which the dock was made
  askedAt: "", // the stream's version when the last request was sent
  sheet: "",
  ownRoll: "",
  busy: null, // the request under way
  waiting: [], // what was tapped meanwhile
  isOutdated: false,
  framed: "", // what the map was last zoomed for
};

const dockFact = (name) => (byId("dock").firstElementChild ? byId("dock").firstElementChild.dataset[name] : "");

function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(timers.notice);
  if (text) timers.notice = setTimeout(() => notify(""), NOTICE_MS);
}

function refresh() {
  phone.isOutdated = true;
  sendNext();
}

// `shape` is that of the dock in which it was tapped. It is dropped if that has gone by the time its turn comes.
function act(tapped) {
  if (!isLive()) return;
  // Only answers may follow each other unseen. A button that is tapped before them shows what no longer holds.
  const unanswered = phone.busy && phone.busy.id ? [phone.busy, ...phone.waiting] : phone.waiting;
  if (unanswered.some((earlier) => !(earlier.answer && tapped.answer))) return;
  notify("");
  phone.waiting.push(Object.assign({ shape: dockFact("shape"), seen: phone.seen }, tapped));
  sendNext();
}

async function sendNext() {
  if (phone.busy) return;
  let tapped = phone.waiting.shift();
  while (tapped && tapped.answer && tapped.shape !== dockFact("shape")) tapped = phone.waiting.shift();
  // The answer to a tap may come before the stream tells of it, or after.
  const isBehind = stream.version !== phone.seen && stream.version !== phone.askedAt;
  if (!tapped && !((phone.isOutdated || isBehind) && isLive())) return root.removeAttribute("data-busy");
  const body = { id: "", seat: phone.seat, sheet: phone.sheet, seen: phone.seen, own_roll: phone.ownRoll, tap: phone.held };
  if (tapped) body.id = `${Date.now()} ${Math.random()}`;
  if (tapped && tapped.tap) Object.assign(body, { tap: tapped.tap, seen: tapped.seen });
  if (tapped && tapped.answer) body.answer = tapped.answer;
  phone.busy = body;
  phone.isOutdated = false;
  phone.askedAt = stream.version;
  root.setAttribute("data-busy", "");
  try {
    const answer = await ask(body);
    if (tapped && tapped.isAside) phone.isOutdated = true; // the entry in the making stays
    else showPanel(answer, body);
  } catch (status) {
    phone.waiting = [];
    if (status === FAULT) recoverFromFault(body);
    else reconnect(status, body);
  }
  phone.busy = null;
  sendNext();
}

const wordsOf = (id) => byId(id).querySelector(`.only-${reader.language}`).textContent;

// The host is still there. If it cannot even show where the phone was, the phone goes home.
function recoverFromFault(asked) {
  notify(wordsOf("fault"));
  phone.isOutdated = Boolean(asked.id || asked.tap || asked.sheet);
  if (asked.id) return;
  phone.held = "";
  openSheet("");
}

function reconnect(status, asked) {
  if (asked.id) notify(wordsOf("failed"));
  if (status && status !== 429) phone.held = "";
  disconnect(status ? "turned-away" : "lost");
  stream.retry = setTimeout(connect, status ? RETRY_TURNED_AWAY_MS : RETRY_MS);
}

// The host knows a request that is sent again by its id.
async function ask(body) {
  const send = async () => JSON.parse(await request(address("panel"), body));
  return send().catch((status) => (status || !body.id ? Promise.reject(status) : send()));
}

function showPanel(answer, asked) {
  const [shape, hadFocus] = [dockFact("shape"), document.activeElement];
  const isSheetWanted = asked.sheet === phone.sheet && asked.seat === phone.seat;
  phone.held = answer.held;
  phone.seen = root.dataset.seen = answer.version;
  if (!isSheetWanted) delete answer.parts.sheet;
  const sheet = byId("sheet").firstElementChild;
  for (const name of Object.keys(answer.parts)) morph(byId(name), answer.parts[name]);
  if (isSheetWanted) showSheet(answer.sheet, sheet);
  if (root.dataset.kind !== dockFact("kind")) root.dataset.kind = dockFact("kind");
  markPicked(dockFact("picked"));
  if (answer.notice) notify(answer.notice);
  if (answer.has_rolled) {
    phone.ownRoll = answer.version;
    briefly("has-rolled", AFTER_ROLL_MS);
  }
  if (answer.has_written) phone.waiting = [];
  if (answer.has_written || (shape && shape !== dockFact("shape"))) {
    briefly("settling", asked.id ? DOUBLE_TAP_MS : SETTLING_MS);
    byId("dock").scrollTop = 0;
    const heading = byId("dock").querySelector("h2");
    if (heading && !phone.sheet && (asked.id || hadFocus === document.body)) heading.focus({ preventScroll: true });
  }
  frameTheMap();
  markWhatGoesOn();
}

// Words and lists that go on beyond their room show it. They are measured with the next frame, which lays them out anyway.
function markWhatGoesOn() {
  cancelAnimationFrame(timers.measuring);
  timers.measuring = requestAnimationFrame(() => {
    const goesOn = (element) => element.scrollHeight - element.scrollTop > element.clientHeight + 8;
    const lists = [byId("dock"), byId("sheet").firstElementChild].filter(Boolean);
    const [isCallCut, isListCut] = [goesOn(byId("news")), lists.some(goesOn)];
    byId("read-on").hidden = !isCallCut && !byId("call").classList.contains("whole");
    byId("stage").classList.toggle("goes-on", isListCut);
  });
}

function showWholeCall(isWhole) {
  byId("call").classList.toggle("whole", isWhole);
  byId("read-on").setAttribute("aria-expanded", String(isWhole));
  byId("news").scrollTop = 0;
  markWhatGoesOn();
}

function showSheet(name, before) {
  const sheet = byId("sheet").firstElementChild;
  root.dataset.sheetIs = sheet ? sheet.className : "closed";
  root.classList.toggle("seatless", name === "seats");
  if (sheet && sheet !== before) sheet.querySelector("h2").focus({ preventScroll: true });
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
  if (subject === phone.framed || (targets.length && dockFact("picked") && phone.framed)) return;
  if (!phone.framed) map.ownView = map.view;
  phone.framed = subject;
  if (subject) showSpots(spots);
  else showView(map.ownView);
}

function openSheet(name) {
  phone.sheet = name;
  if (!name) {
    morph(byId("sheet"), "");
    showSheet("");
  }
}

const isSettling = (element) => root.classList.contains("settling") && byId("dock").contains(element);

function startPlaying() {
  stream.changed = (parts, isFirst) => {
    if ("news" in parts) showWholeCall(false);
    if (isFirst || phone.sheet) refresh();
    else sendNext();
  };
  map.pick = (target) => {
    if (!isLive()) return;
    markPicked(target.getAttribute("data-answer"));
    act({ answer: target.getAttribute("data-answer") });
  };
  onClick("data-tap", (tap, button) => {
    if (isSettling(button) || (button.dataset.roll && root.classList.contains("has-rolled")) || !isLive()) return;
    const isAside = button.hasAttribute("data-aside");
    if (!isAside) openSheet("");
    act({ tap, isAside });
  });
  onClick("data-answer", (answer, button) => {
    if (button.matches("button") && !isSettling(button)) act({ answer });
  });
  onClick("data-sheet", (name, button) => {
    if (isSettling(button)) return;
    openSheet(name === phone.sheet ? "" : name);
    refresh();
  });
  onClick("data-seat", (name) => {
    remember("seat", (phone.seat = name));
    phone.held = "";
    openSheet("");
    refresh();
  });
  byId("clock").addEventListener("click", () => act({ tap: byId("bar").firstElementChild.dataset.pause, isAside: true }));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !phone.sheet) return;
    openSheet("");
    refresh();
  });
  byId("call").addEventListener("click", () => showWholeCall(!byId("call").classList.contains("whole") && !byId("read-on").hidden));
  for (const type of ["scroll", "toggle", "resize"]) addEventListener(type, markWhatGoesOn, true);
  listenToMap();
  listenToHost();
}

if (root.classList.contains("play")) startPlaying();
