export const levelZeroApi = {};
