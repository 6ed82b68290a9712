export const noLevelApi = {};
