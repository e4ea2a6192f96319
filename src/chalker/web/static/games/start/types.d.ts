interface OptionField {
  /** What is said before a number, like "Go to". */
  lead: string;
}
