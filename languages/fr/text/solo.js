export default {
  "solo.lose": "Ce mot compte comme perdu, et votre série de {count} s’arrête.",
  "solo.leave": "Cette partie se termine. Votre bilan reste dans ce navigateur.",
};
