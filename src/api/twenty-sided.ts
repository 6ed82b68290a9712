export const twentySidedApi = {};
