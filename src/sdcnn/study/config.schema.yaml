$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of a study. config.yaml explains each, and holds the defaults.
$defs:
  # config.py adds method, head_method, analysis and encoder, from where they are declared.
  count: {type: integer, minimum: 1}
  path: {type: string, minLength: 1}
  paths: {type: array, items: {$ref: "#/$defs/path"}}
  name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"}
  ligands: {type: array, items: {$ref: "#/$defs/name"}, minItems: 1, uniqueItems: true}
  sets_by_ligand:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {$ref: "#/$defs/paths"}
  fraction: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
  source: {enum: [builtin, anglor, netsurfp3]}
  layers: {type: integer, minimum: 1, maximum: 6}
  counts: {type: array, items: {$ref: "#/$defs/count"}, minItems: 1, uniqueItems: true}
  shape:
    type: object
    additionalProperties: false
    properties:
      layers: {$ref: "#/$defs/layers"}
      filters: {$ref: "#/$defs/count"}
      batch: {$ref: "#/$defs/count"}
  training:
    type: object
    additionalProperties: false
    properties:
      learning_rate: {$ref: "#/$defs/fraction"}
      max_epochs: {$ref: "#/$defs/count"}
      patience: {$ref: "#/$defs/count"}
  head:
    type: object
    additionalProperties: false
    properties:
      encoder: {$ref: "#/$defs/encoder"}
      layers: {$ref: "#/$defs/counts"}
      partners: {type: array, items: {$ref: "#/$defs/head_method"}}
      templates: {type: boolean}
  dataset:
    type: [object, "null"]
    additionalProperties: false
    required: [train]
    properties:
      train: {type: [string, array], minLength: 1, minItems: 1, items: {$ref: "#/$defs/path"}}
      test: {type: [string, array, "null"], items: {$ref: "#/$defs/path"}}
      ligand: {anyOf: [{$ref: "#/$defs/name"}, {$ref: "#/$defs/ligands"}]}
      ligand_codes:
        type: [array, object]
        items: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/ligands"}
      split: {enum: [family, chain]}
      read_u_as: {enum: [U, M]}
      methods:
        type: array
        minItems: 1
        uniqueItems: true
        items: {$ref: "#/$defs/method"}
      analyses:
        type: array
        uniqueItems: true
        items: {$ref: "#/$defs/analysis"}
type: object
additionalProperties: false
properties:
  seed: {type: integer, minimum: 0, maximum: 1000000000}
  datasets:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {$ref: "#/$defs/dataset"}
  sources:
    type: object
    additionalProperties: false
    properties:
      local_folders: {$ref: "#/$defs/paths"}
  folds:
    type: object
    additionalProperties: false
    properties:
      count: {type: integer, minimum: 2, maximum: 100}
      validation_fraction: {$ref: "#/$defs/fraction"}
      family_identity: {$ref: "#/$defs/fraction"}
  local_structure:
    type: object
    additionalProperties: false
    properties:
      tracks:
        type: object
        additionalProperties: false
        properties:
          ss3: {$ref: "#/$defs/source"}
          rsa: {$ref: "#/$defs/source"}
          phi: {$ref: "#/$defs/source"}
          psi: {$ref: "#/$defs/source"}
      anglor:
        type: object
        additionalProperties: false
        properties:
          folder: {$ref: "#/$defs/path"}
          command: {$ref: "#/$defs/paths"}
          shards: {$ref: "#/$defs/count"}
      netsurfp3: {$ref: "#/$defs/paths"}
  network:
    type: object
    additionalProperties: false
    properties:
      tuned: {$ref: "#/$defs/shape"}
      untuned: {$ref: "#/$defs/shape"}
      training: {$ref: "#/$defs/training"}
      sweep:
        type: object
        additionalProperties: false
        properties:
          layers: {$ref: "#/$defs/counts", items: {$ref: "#/$defs/layers"}}
          filters: {$ref: "#/$defs/counts"}
          batch: {$ref: "#/$defs/counts"}
  feature_sets:
    type: array
    uniqueItems: true
    items: {enum: [B, B+PP, B+E, B+PP+E, B+F, B+F+PP, B+F+E, B+F+PP+E]}
    # Rows are compared with the first, and the tuned row with the full set.
    prefixItems: [{const: B}]
    contains: {const: B+F+PP+E}
  undersampling_draws: {$ref: "#/$defs/count"}
  verdict_seeds: {$ref: "#/$defs/count"}
  forest_trees: {$ref: "#/$defs/count"}
  heads:
    type: object
    propertyNames: {$ref: "#/$defs/head_method"}
    additionalProperties: {$ref: "#/$defs/head"}
  outside_methods:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        command: {type: array, minItems: 1, items: {type: [string, number]}}
        conda: {$ref: "#/$defs/path"}
        threads: {$ref: "#/$defs/count"}
        mem_mb: {$ref: "#/$defs/count"}
        runtime: {$ref: "#/$defs/count"}
        embeddings: {$ref: "#/$defs/path"}
  head_training:
    type: object
    additionalProperties: false
    properties:
      units: {$ref: "#/$defs/count"}
      dropout: {$ref: "#/$defs/fraction"}
      learning_rate: {$ref: "#/$defs/fraction"}
      max_epochs: {$ref: "#/$defs/count"}
      patience: {$ref: "#/$defs/count"}
  bootstrap_replicates: {type: integer, minimum: 20, maximum: 100000}
  predict:
    type: object
    additionalProperties: false
    properties:
      inputs:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/path"}
      model: {$ref: "#/$defs/path"}
      ligand: {type: [string, "null"]}
      shards: {$ref: "#/$defs/count"}
  shipped:
    type: object
    additionalProperties: false
    properties:
      local_structure_tables: {$ref: "#/$defs/path"}
      ligands: {$ref: "#/$defs/ligands", prefixItems: [{const: ATP}]}
      pool:
        $ref: "#/$defs/sets_by_ligand"
        properties: {ATP: {minItems: 1}}
      added: {$ref: "#/$defs/sets_by_ligand"}
      test: {$ref: "#/$defs/path"}
      family_identity: {$ref: "#/$defs/fraction"}
      proteome_labels: {$ref: "#/$defs/path"}
      proteome: {type: [string, "null"]}
      proteome_share:
        type: object
        additionalProperties: {type: number, exclusiveMinimum: 0, maximum: 1}
      other_proteins_share: {type: number, exclusiveMinimum: 0, maximum: 1}
      decoys: {type: integer, minimum: 0}
      stacks:
        type: object
        propertyNames: {$ref: "#/$defs/head_method"}
        additionalProperties:
          {type: array, items: {$ref: "#/$defs/head_method"}, minItems: 1, uniqueItems: true}
      units: {$ref: "#/$defs/count"}
      dropout: {$ref: "#/$defs/fraction"}
      learning_rate: {$ref: "#/$defs/fraction"}
      max_epochs: {$ref: "#/$defs/count"}
