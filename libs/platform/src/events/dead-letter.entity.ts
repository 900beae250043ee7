import type { CloudEvent } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An event that kept failing, set aside so that those behind it can go on. */
@Entity()
export class DeadLetter {
  @PrimaryColumn('uuid') id!: string;
  @Column('json') event!: CloudEvent;
  @Column('text') error!: string;
  @Column('timestamptz') failedAt!: Date;
}
