export const nimbleApi = {};
