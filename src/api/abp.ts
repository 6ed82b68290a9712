export const abpApi = {};
