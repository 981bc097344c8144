- folder: Class Features/Barbarian
  shared: { type: feature }
  entries:
    Rage:
      icon: enrage
      category: bonus
      uses: "@scale.rages"
      per: long
      actions:
        self: true
        effects:
          lasts: 1 minute
          bonuses:
            - advantage when check str noHeavyArmor
            - advantage when save str noHeavyArmor
            - damage @scale.rageDamage when melee weapon str noHeavyArmor
            - resistance bludgeoning when noHeavyArmor
            - resistance piercing when noHeavyArmor
            - resistance slashing when noHeavyArmor
      text: >-
        Fly into a rage for 1 minute. Unless you wear heavy armour, you resist bludgeoning, piercing and slashing
        damage, make Strength checks and saves with advantage, and deal 2 more damage with melee weapon attacks that use
        Strength (3 from 9th level, 4 from 16th). You cannot cast spells or concentrate.

        It stops if you fall unconscious, if you end it with a bonus action, or if you finish a turn having neither
        attacked a foe nor been hurt since your last.

        You have two rages between long rests: three from 3rd level, four from 6th, five from 12th, six from 17th, and
        no limit at 20th.
    Unarmored Defense (Barbarian):
      icon: muscular-torso
      bonuses: acBase 10 + @abilities.dex.mod + @abilities.con.mod when unarmored
      text: >-
        Without armour, your AC is 10 plus your Dexterity and Constitution modifiers. A shield still counts.
    Reckless Attack:
      icon: axe-swing
      actions:
        activation: free
        self: true
        effects: { bonuses: [advantage when attack melee weapon str, exposed], lasts: makerStart }
      text: >-
        Declare this with your turn's first attack. For that turn, your melee weapon attacks that use Strength have
        advantage. So does every attack on you, until your next turn starts.
    Danger Sense:
      icon: awareness
      bonuses: advantage when save dex
      text: >-
        Your Dexterity saves have advantage against traps, spells and other dangers that you can see. You lose this
        while blinded, deafened or incapacitated.
    Primal Path:
      icon: barbarian
      text: >-
        At 3rd level, choose the path that your rage takes. The Path of the Berserker gives Frenzy at once, Mindless
        Rage at 6th level, Intimidating Presence at 10th and Retaliation at 14th.
    Fast Movement:
      icon: run
      bonuses: speed 10 when noHeavyArmor
      text: >-
        Out of heavy armour, you are 10 feet faster.
    Feral Instinct:
      icon: wolf-howl
      bonuses: advantage when initiative
      text: >-
        You roll initiative with advantage. Surprise does not cost you your first turn, so long as you are not
        incapacitated and begin it by raging.
    Brutal Critical:
      icon: skull-crack
      bonuses: brutal @scale.brutalCritical when melee
      text: >-
        A critical hit in melee rolls one more of the weapon's damage dice: two more from 13th level, and three from
        17th.
    Relentless Rage:
      icon: heart-beats
      actions:
        - {
            name: Constitution save,
            activation: free,
            self: true,
            save: con,
            dc: "10 + @spent + @spent + @spent + @spent + @spent",
          }
        - { name: Stay up, activation: free, self: true, pay: none, healing: 1 }
      uses: 8
      per: short
      text: >-
        When damage takes you to 0 hit points in a rage without killing you, a DC 10 Constitution save leaves you on 1.
        Each attempt raises the DC by 5, until you finish a short or long rest.
    Persistent Rage:
      icon: burning-passion
      text: >-
        A lull in the fight no longer ends your rage. It runs its full minute unless you fall unconscious or stop it.
    Indomitable Might:
      icon: biceps
      bonuses: totalAtLeast @abilities.str.value when check str
      text: >-
        A Strength check of yours never totals less than your Strength score.
    Primal Champion:
      icon: muscle-up
      bonuses:
        - score 4 when str
        - score 4 when con
      text: >-
        Add 4 to both Strength and Constitution. Each can now reach 24.

- folder: Class Features/Barbarian/Path of the Berserker
  shared: { type: feature }
  entries:
    Frenzy:
      icon: bloody-sword
      actions:
        - { name: Begin, activation: free, self: true, effects: { lasts: 1 minute } }
        - { name: Tire, activation: free, self: true, effects: { conditions: exhaustion } }
      text: >-
        You may make a rage a frenzy as it begins. On each later turn of it, a bonus action gives you one melee weapon
        attack. Afterwards you gain a level of exhaustion.
    Mindless Rage:
      icon: totem-head
      actions:
        activation: free
        self: true
        effects: { bonuses: [conditionImmunity charmed, conditionImmunity frightened], lasts: 1 minute }
      text: >-
        Nothing charms or frightens you during a rage. Any charm or fear already on you is held off until the rage is
        over.
    Intimidating Presence:
      icon: angry-eyes
      category: action
      actions:
        {
          save: wis,
          ability: cha,
          range: 30,
          effects:
            [
              { conditions: frightened, lasts: makerEnd },
              { name: Proof against Intimidating Presence, bonuses: proof, lasts: 24 hours },
            ],
        }
      text: >-
        Menace a creature you see within 30 feet, which must see or hear you. It makes a Wisdom save (DC 8 + proficiency
        + Charisma modifier) or is frightened through your next turn. Your action on each later turn keeps it so for one
        more.

        It is free once it ends a turn out of your sight or over 60 feet away. One that saves is proof against this for
        24 hours.
    Retaliation:
      icon: sword-clash
      category: reaction
      actions: {}
      text: >-
        When a creature within 5 feet damages you, your reaction gives you one melee weapon attack on it.
