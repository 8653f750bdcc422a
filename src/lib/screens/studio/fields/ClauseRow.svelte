<script lang="ts">
  import { printValue } from '$lib/base/json';
  import { canCompare, OPERATOR_WORDS, newClause, type Clause } from './clauses';
  import NumberField from './NumberField.svelte';
  import Row from './Row.svelte';
  import SelectField from './SelectField.svelte';
  import { labelsOf, type Term } from './terms';
  import ValueField from './ValueField.svelte';

  interface Props {
    terms: Term[];
    /** Whether a row or a parameter is at hand, which is when one value is mostly compared with another. */
    hasLocals: boolean;
    clause: Clause;
    onchange: (clause: Clause) => void;
    onremove: () => void;
  }

  const { terms, hasLocals, clause, onchange, onremove }: Props = $props();
  const { left, right } = $derived(clause);
  const others = $derived(hasLocals || right ? terms.filter((term) => canCompare(left, term)) : []);
  const termOf = (source?: string): Term | undefined =>
    terms.find((term) => term.source === source);
</script>

<Row removal="Remove condition" {onremove}>
  <SelectField
    label="Variable"
    options={labelsOf(terms)}
    value={left.source}
    onchange={(source) => onchange(newClause(termOf(source) ?? left))}
  />
  <SelectField
    label="Comparison"
    options={OPERATOR_WORDS[left.field.type]}
    value={clause.operator}
    onchange={(operator = '==') => onchange({ ...clause, operator })}
  />
  {#if others.length}
    <SelectField
      label="Compared with"
      none="This value:"
      options={labelsOf(others)}
      value={right?.source}
      onchange={(source) => onchange({ ...clause, right: termOf(source) })}
    />
  {/if}
  {#if !right && left.field.type === 'number'}
    <NumberField
      label="Value"
      required
      value={Number(clause.value)}
      onchange={(value = 0) => onchange({ ...clause, value })}
    />
  {:else if !right}
    <ValueField
      label="Value"
      variable={clause.operator.endsWith('contains') ? { type: 'string' } : left.field}
      value={printValue(clause.value)}
      onchange={(value = '') => onchange({ ...clause, value })}
    />
  {/if}
</Row>
