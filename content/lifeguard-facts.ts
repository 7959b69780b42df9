// The catalogue, the price tables, the offers and the FAQ all quote these.

/** The deepest water that each pool course covers, in feet. */
export const poolDepths = { shallow: 5, swimming: 12, deep: 20 };

export const lifeguardAges = { enroll: 14.5, card: 15, workAlone: 16 };

export const juniorAges = { minAge: 10, maxAge: 15 };
