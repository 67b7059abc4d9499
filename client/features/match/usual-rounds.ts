/** The length that a match is offered with. It leaves time for a comeback. */
export const USUAL_ROUNDS = 5;
