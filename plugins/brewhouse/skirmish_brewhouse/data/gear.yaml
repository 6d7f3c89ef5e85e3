stool: {kind: item, symbol: π, rule: B9, mark: base, aliases: [item, chair], text: Something to swing or throw.}
bottle: {kind: item, symbol: "!", rule: B9, mark: base, aliases: [mug], text: Something to swing or throw.}
