/** The smallest quantity of each price tier. */
export const tierMinimums = [1, 5, 10, 25, 50, 100];
