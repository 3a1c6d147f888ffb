export default {
  "tv.locked": "Lukus",
  "tv.more": "ja veel {count}",
  "tv.double": "Viimane voor ja punktid on topelt!",
  "tv.takes_lead": "{names} tõuseb juhtima!",
  "tv.keeps_lead": "{names} püsib juhtimas.",
  "tv.takes_lead.team": "Juhib uus võistkond: {names}!",
  "tv.keeps_lead.team": "Endiselt juhib: {names}.",
  "tv.shared_lead.team": "Tipus on viik: {names}.",
  "tv.shared_lead": "{names} jagavad esikohta.",
};
