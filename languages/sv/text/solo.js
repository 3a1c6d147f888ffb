export default {
  "solo.lose": "Ordet räknas som förlorat, och din svit på {count} bryts.",
  "solo.leave": "Det här spelet tar slut. Ditt facit finns kvar i den här webbläsaren.",
};
