export {};

declare module "../../room/contract.js" {
  interface Seat {
    /** Whether it is a lesson's teacher's. */
    teaching?: boolean;
  }
}
