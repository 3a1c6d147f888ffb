import { sound } from "./sound.js";

const CONFETTI_PIECES = 60;

export function celebrate() {
  sound("win");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (calm || document.querySelector(".confetti")) return;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  for (let count = 0; count < CONFETTI_PIECES; count++) {
    const { style } = shower.appendChild(document.createElement("i"));
    for (const name of ["--x", "--drift", "--lag"]) style.setProperty(name, `${Math.random()}`);
  }
  setTimeout(() => shower.remove(), 3500);
}
