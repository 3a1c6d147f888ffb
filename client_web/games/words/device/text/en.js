export default {
  "device.word": "Type a word",
  "device.letter": "Type a letter",
  "device.one_letter": "Type one letter at a time.",
  "device.send": "Send",
  "device.keys": "Show the keys",
  "device.too_long": "Too long: the word has {length} characters.",
};
