export { journalDcs, markJournalDc, setJournalLevel } from "./journals";
export { keepPrintedNumbers } from "./opt-out";
