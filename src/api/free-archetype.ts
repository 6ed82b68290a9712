export const freeArchetypeApi = {};
