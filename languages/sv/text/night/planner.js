export default {
  "planner.pitch":
    "Spelen avlöser varandra, rundorna börjar av sig själva och en spelare vinner kvällen.",
  "planner.length": "Kvällens längd",
  "planner.minutes": "{count} min",
  "planner.about": "cirka {count} min",
  "planner.tv": "Använd den här skärmen som tv",
  "planner.tv.hint": "Den här skärmen leder och visar spelet. Alla spelar på mobilen.",
  "planner.tv.name": "Tv",
  "planner.offer": "Gör det till en spelkväll",
  "planner.add": "Lägg till en runda",
  "planner.up": "Flytta runda {round} tidigare",
  "planner.down": "Flytta runda {round} senare",
  "planner.remove": "Ta bort runda {round}",
  "planner.stop": "Välj varje spel själv",
};
