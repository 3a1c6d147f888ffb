export default {
  "solo.lose": "This word counts as lost, and your streak of {count} ends.",
  "solo.leave": "This game ends. Your record stays in this browser.",
};
