export const nimbleChecksApi = {};
