export const TRADITIONS = ["arcane", "divine", "occult", "primal"] as const;
export const CASTING_ATTRIBUTES = ["int", "wis", "cha"] as const;

/** In a list of class skills: one that the subclass gives, or any skill if the subclass does not say. */
export const ANY_SKILL = "*";

/**
 * The published classes, one to a line, as this file loads at start-up: name, skills, benefit, subclass, tradition and
 * casting attribute. A cell left empty takes its column's default, which for the benefit is "martial".
 */
const PUBLISHED = `Alchemist,crafting,alchemist
Animist,religion,spellcaster,,divine,wis
Barbarian,athletics
Bard,occultism performance,spellcaster,,occult,cha
Champion,religion *,,deity
Cleric,religion *,spellcaster,deity,divine,wis
Commander,society warfare-lore
Druid,nature *,spellcaster,order,primal,wis
Exemplar,religion
Fighter,acrobatics/athletics
Guardian,athletics
Gunslinger,*,,way
Inventor,crafting
Investigator,society *,,methodology
Kineticist,nature,simple
Magus,arcana,spellcaster,,arcane,int
Monk,,monk
Oracle,religion *,spellcaster,mystery,divine,cha
Psychic,occultism,spellcaster,subconscious-mind,occult
Ranger,nature survival
Rogue,stealth *,,racket
Sorcerer,* *,spellcaster,bloodline,,cha
Summoner,* *,spellcaster,eidolon,,cha
Swashbuckler,acrobatics *,,style
Thaumaturge,arcana nature occultism religion
Witch,*,spellcaster,patron,,int
Wizard,arcana,spellcaster,,arcane,int`;

export const PUBLISHED_CLASSES: object[] = PUBLISHED.split("\n").map((line) => {
  const [name, skills, benefit, subclass, tradition, attribute] = line.split(",").map((cell) => cell || undefined);
  return { name, skills: skills?.split(" "), benefit, subclass, tradition, attribute };
});
