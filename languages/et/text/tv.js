export default {
  "tv.locked": "Lukus",
  "tv.more": "ja veel {count}",
  "tv.double": "Viimane voor ja punktid on topelt!",
  "tv.takes_lead": "{names} tõuseb juhtima!",
  "tv.keeps_lead": "{names} püsib juhtimas.",
  "tv.shared_lead": "{names} jagavad esikohta.",
};
