// Tells a browser that it is too old. It must run in any of them, so it is a file of its own, in ECMAScript 3.
(function () {
  var root = document.documentElement;

  // Chromium 53, Firefox 63 and Safari 12.1 are the first to have both.
  function canWatch() {
    if (!root.attachShadow) return false;
    var use = document.createElementNS("http://www.w3.org/2000/svg", "use");
    use.setAttribute("href", "#any");
    return use.href.baseVal === "#any";
  }

  // Chromium 84 and Safari 14.1 are the first to leave gaps in a flex box.
  function canPlay() {
    var box = document.body.appendChild(document.createElement("div"));
    box.style.cssText = "display: flex; flex-direction: column; row-gap: 1px; position: absolute";
    box.innerHTML = "<i></i><i></i>";
    var hasGaps = box.scrollHeight === 1;
    document.body.removeChild(box);
    return hasGaps;
  }

  if (!canWatch() || (/play/.test(root.className) && !canPlay())) root.setAttribute("data-link", "too-old");
})();
