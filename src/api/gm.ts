export const gmApi = {};
