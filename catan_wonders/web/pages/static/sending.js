// A phone's requests, one at a time. A tap is sent again under its id until the host answers, and so counts once.

const WAITING_MS = 1500; // after which the page says that a tap has no answer yet
const UNDECIDED = [0, 408, 429, 502, 503]; // no answer, or "not now"
const FAULT = 500;

const phone = {
  seat: recall("seat"), // a name, "" for the table, or null before it was asked
  held: "", // where it is in an entry
  seen: "", // the version for which the dock was made
  sheet: "",
  page: recall("page") || String(Math.random()), // tells it from other phones, whatever their seats
};

remember("page", phone.page);

const line = {
  busy: null, // the request under way
  waiting: [], // what was tapped meanwhile
  askedAt: "", // the stream's version when the last request was sent
  isOutdated: false,
};

function refresh() {
  line.isOutdated = true;
  sendNext();
}

// `shape` is that of the dock in which it was tapped. It is dropped if that has gone by the time its turn comes.
function act(tapped) {
  if (!isLive()) return;
  // Only answers may follow each other unseen. A button that is tapped before them shows what no longer holds.
  const unanswered = line.busy && line.busy.id ? [line.busy, ...line.waiting] : line.waiting;
  if (root.classList.contains("is-waiting") || unanswered.some((earlier) => !(earlier.answer && tapped.answer))) return;
  notify("");
  line.waiting.push(Object.assign({ shape: dockFact("shape"), seen: phone.seen }, tapped));
  sendNext();
}

function bodyFor(tapped) {
  const body = { id: "", seat: phone.seat, sheet: phone.sheet, seen: phone.seen, page: phone.page, tap: phone.held };
  if (!tapped) return body;
  const button = tapped.tap ? { tap: tapped.tap, seen: tapped.seen } : {};
  return Object.assign(body, button, { id: `${Date.now()} ${Math.random()}`, answer: tapped.answer });
}

async function sendNext() {
  if (line.busy) return;
  let tapped = line.waiting.shift();
  while (tapped && tapped.answer && tapped.shape !== dockFact("shape")) tapped = line.waiting.shift();
  // The answer to a tap may come before the stream tells of it, or after.
  const isBehind = stream.version !== phone.seen && stream.version !== line.askedAt;
  if (!tapped && !((line.isOutdated || isBehind) && isLive())) return root.removeAttribute("data-busy");
  const body = (line.busy = bodyFor(tapped));
  line.isOutdated = false;
  line.askedAt = stream.version;
  root.setAttribute("data-busy", "");
  try {
    const reply = JSON.parse(await (tapped ? insist(body) : request(address("panel"), body)));
    if (reply.has_written) line.waiting = [];
    if (tapped && tapped.isAside) line.isOutdated = true; // the entry in the making stays
    else changing(() => showPanel(reply, body));
  } catch (status) {
    line.waiting = [];
    if (status === FAULT) recoverFromFault(body);
    else reconnect(status, body);
  }
  line.busy = null;
  sendNext();
}

// A request without an answer may have arrived, or may still arrive. So it is never called a failure.
async function insist(body) {
  const saying = setTimeout(() => root.classList.add("is-waiting"), WAITING_MS);
  try {
    for (;;) {
      try {
        return await request(address("panel"), body);
      } catch (status) {
        if (!UNDECIDED.includes(status)) throw status;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  } finally {
    clearTimeout(saying);
    root.classList.remove("is-waiting");
  }
}

const wordsOf = (id) => byId(id).querySelector(`.only-${reader.language}`).textContent;

// The host is still there. If it cannot even show where the phone was, the phone goes home.
function recoverFromFault(asked) {
  notify(wordsOf("fault"));
  line.isOutdated = Boolean(asked.id || asked.tap || asked.sheet);
  if (asked.id) return;
  phone.held = "";
  openSheet("");
}

function reconnect(status, asked) {
  const isTurnedAway = !UNDECIDED.includes(status);
  if (isTurnedAway) phone.held = "";
  if (isTurnedAway && asked.id) notify(wordsOf("unsure"));
  retryLater(isTurnedAway);
}
