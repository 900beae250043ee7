import { Button, Card, Center, Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { List } from '../api';
import { messages } from '../language';
import classes from './paged-table.module.css';
import { Loaded } from './states';

const useText = messages({ en: { more: 'Show more' }, id: { more: 'Tampilkan lagi' } });

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Both stand at the end of their cell. The title of actions is only for screen readers. */
  kind?: 'number' | 'actions';
}

interface TableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
}

export function DataTable<Row>({
  label,
  columns,
  rowKey,
  rows,
}: TableProps<Row> & { rows: Row[] }) {
  return (
    <Card padding={0} style={{ overflowX: 'auto' }}>
      <Table
        aria-label={label}
        className={classes.table}
        horizontalSpacing="md"
        verticalSpacing="sm"
      >
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, kind }) => (
              <Table.Th key={title} className={kind && classes.end}>
                {kind === 'actions' ? <VisuallyHidden>{title}</VisuallyHidden> : title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={rowKey(row)}>
              {columns.map(({ title, kind, cell }) => (
                <Table.Td
                  key={title}
                  className={kind && classes.end}
                  data-label={kind === 'actions' ? undefined : title}
                >
                  <div>{cell(row)}</div>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}

/** A list as a table, with its loading, empty and error states. */
export function PagedTable<Row>({
  list,
  empty,
  ...table
}: TableProps<Row> & { list: List<Row>; empty: ReactNode }) {
  return (
    <>
      <Loaded query={list}>
        {(rows) => (rows.length === 0 ? empty : <DataTable {...table} rows={rows} />)}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function ShowMore({ list }: { list: List<unknown> }) {
  const text = useText();
  if (!list.hasMore) return null;
  return (
    <Center mt="md">
      <Button variant="default" loading={list.isLoadingMore} onClick={list.loadMore}>
        {text.more}
      </Button>
    </Center>
  );
}
