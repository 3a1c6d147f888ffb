export default {
  "device.word": "Escribe una palabra",
  "device.letter": "Escribe una letra",
  "device.one_letter": "Escribe una sola letra cada vez.",
  "device.send": "Enviar",
  "device.keys": "Mostrar las teclas",
  "device.too_long": "Demasiado larga: la palabra tiene {length} caracteres.",
};
