// A formula is a flat list of terms and operators. Brackets keep their contents as text, for an inner Roll.

Formula = _ terms:Expression _ { return terms; }

Expression = head:Signed tail:(_ @Operator _ @Signed)* { return [...head, ...tail.flat(2)]; }

Signed = signs:(@[+-] _)* term:Term flavor:Flavor? {
  if (flavor) term.options = { flavor };
  if (signs.filter((sign) => sign === "-").length % 2 === 0) return [term];
  if (term.class === "NumericTerm") return [{ ...term, number: -term.number }];
  return [{ class: "OperatorTerm", operator: "-" }, term];
}

Operator = operator:[-+*/%] { return { class: "OperatorTerm", operator }; }

Term = Function / Dice / Pool / Group / Number / Word

Function = fn:$([a-z]i [a-z0-9]i*) !{ return /^d$/i.test(fn); } "(" terms:List ")" { return { class: "FunctionTerm", fn, terms }; }

Dice = number:Amount? "d"i faces:Amount modifiers:Modifier* !Letter { return { class: "Die", number: number ?? 1, faces, modifiers }; }

Amount = digits:$[0-9]+ { return Number(digits); } / "(" @$Formula ")"

Pool = "{" terms:List "}" modifiers:Modifier* { return { class: "PoolTerm", terms, modifiers }; }

Group = "(" term:$Formula ")" { return { class: "ParentheticalTerm", term: term.trim() }; }

List = terms:($Formula)|1.., ","| { return terms.map((term) => term.trim()); }

Modifier = $([a-z]i+ [0-9]* ([<>=]+ [0-9]+)?)

Number = digits:$([0-9]+ ("." [0-9]+)? / "." [0-9]+) !Letter { return { class: "NumericTerm", number: Number(digits) }; }

Word = term:$Letter+ { return { class: "StringTerm", term }; }

Letter = [^ \t\r\n(){}[\]+*/%,-]

Flavor = "[" @$[^[\]]+ "]"

_ = [ \t\r\n]*
