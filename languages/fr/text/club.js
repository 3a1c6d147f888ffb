export default {
  "club.untitled": "Mot du jour",
  "club.own": "Vos clubs",
  "club.another": "Nouveau club",
  "club.to_play": "Encore à jouer aujourd’hui",
  "club.played_today": "Joué aujourd’hui",

  "club.join": "Rejoindre le club",
  "club.menu": "Menu du club",
  "club.help":
    "Le club a un mot par jour, et un nouveau à minuit. Jouez quand cela vous arrange. Une fois fini, vous voyez la solution et les mots des autres.",
  "club.help.points":
    "Un essai rapporte 6 points, deux en rapportent 5, et ainsi de suite jusqu’à 1. La vitesse ne compte pas. Une série s’arrête le jour où vous perdez ou ne jouez pas.",
  "club.answer": "Le mot du jour est",
  "club.untold.title": "Vous verrez le mot à minuit",
  "club.untold":
    "Le jour de votre arrivée, vous ne voyez le mot et les lettres des autres avant minuit que si vous le trouvez. Ainsi, personne ne peut venir juste pour le lire.",
  "club.previous": "Le mot du {date} était",
  "club.next": "Prochain mot dans {hours} h {minutes} min",
  "club.new_day": "Nouveau jour, nouveau mot. Le précédent était {word}.",
  "club.new_day.unplayed": "Un nouveau jour a commencé.",
  "club.lost": "Non trouvé",
  "club.chat.finished":
    "Vous connaissez le mot du jour : les autres liront votre message quand ils auront fini aussi, ou après minuit.",
  "club.chat.whisper": "jusqu’à minuit, seulement pour ceux qui ont fini",
  "club.chat.hidden": "a écrit à ceux qui ont fini le mot du jour",

  "club.table": "Classements et séries",
  "club.standings": "Le classement du club",
  "club.period": "Période",
  "club.period.today": "Aujourd’hui",
  "club.period.week": "Semaine",
  "club.period.month": "Mois",
  "club.period.all": "Total",
  "club.solved_of": "Trouvés : {solved} sur {played}",
  "club.champion": ["Champion, {month}", "Champions, {month}"],
  "club.points": ["{count} point", "{count} points"],
  "club.unit": ["point", "points"],
  "club.member": "Membre",

  "club.streak.days": ["Série de {count} jour", "Série de {count} jours"],
  "club.earlier": "Mois précédent",
  "club.later": "Mois suivant",

  "club.invite": "Inviter",
  "club.invite.names":
    "D’autres peuvent jouer chaque jour le même mot que vous. Votre série et votre historique sont conservés.",
  "club.invite.go": "Obtenir le lien",
  "club.invite.about": "Qui arrive aujourd’hui joue le mot du jour.",
  "club.title": "Nom du club",
  "club.title.example": "Famille, Troisième étage, …",
  "club.title.of": "Club {name}",
  "club.title.save": "Enregistrer",
  "club.title.saved": "Le club a un nouveau nom.",

  "club.settings": "Réglages du club",
  "club.zone": "Fuseau horaire",
  "club.words": "Les mots",
  "club.words.today": "Personne n’a encore joué aujourd’hui : un changement s’applique aussitôt.",
  "club.words.tomorrow":
    "Le mot du jour est en cours : un changement s’applique à partir de demain.",

  "club.way_back":
    "Gardez ce lien en lieu sûr. Il vous permet aussi de revenir si ce navigateur oublie votre place.",
  "club.link_made": "{host} a créé un lien vers la place de {name} le {date}.",
  "club.noted": "OK",
  "club.leave": "Quitter le club",
  "club.leave.sure":
    "Votre place, votre série et tout votre historique dans ce club seront supprimés, sur tous les appareils.",
  "club.leave.heir": "Un autre membre devient l’hôte et peut lire le rapport.",

  "club.install": "Ajouter à l’écran d’accueil",
  "club.install.about": "Le mot du jour est alors à portée de doigt, et vos clubs suivent.",
  "club.install.ios": "touchez Partager dans le navigateur, puis « Sur l’écran d’accueil ».",
  "club.install.android":
    "ouvrez le menu du navigateur et choisissez « Ajouter à l’écran d’accueil ».",
  "club.install.missing": "S’il y manque un club",
  "club.install.paste":
    "Copiez vos places ici et collez-les dans le champ du code de salon de l’application. Ne les donnez à personne : elles permettent de jouer en votre nom.",
  "club.install.copy": "Copier mes places",
};
