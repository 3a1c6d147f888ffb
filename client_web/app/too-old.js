/**
 * The build puts this in the page itself. It must run in any browser at all, so it is written in
 * the JavaScript of 2009, and picks its sentence out of a language's texts without running them.
 */

var sentence = /** @type {HTMLElement} */ (document.getElementById("too-old"));
var tag = /** @type {Element} */ (document.querySelector("script[data-texts]"));

// Safari got the first two in 15.4, and Chromium the last in 94.
if (
  !(
    "HTMLDialogElement" in window &&
    "hasOwn" in Object &&
    ("structuredClone" in window || "scheduler" in window)
  )
) {
  sentence.removeAttribute("hidden");
  translate((navigator.language || "").split("-")[0]);
}

/** @param {string} code */
function translate(code) {
  var request = new XMLHttpRequest();
  // biome-ignore lint/complexity/useArrowFunction: too new
  request.onload = function () {
    var found = /"browser\.too_old":\s*("[^"]*")/.exec(request.responseText);
    if (!found) return;
    sentence.textContent = JSON.parse(found[1]);
    sentence.lang = code;
  };
  // biome-ignore lint/style/useTemplate: too new
  request.open("GET", tag.getAttribute("data-texts") + code + ".js");
  request.send();
}
