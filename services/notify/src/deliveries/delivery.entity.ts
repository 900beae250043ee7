import type { DeliveryStatus, Notice, NoticeDelivery } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity()
export class Delivery {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') channel!: NoticeDelivery['channel'];
  @Column('uuid') recipientId!: string;
  /** One recipient's notices of one type. A lane is sent by one replica at a time, and waits for no other. */
  @Column('text') lane!: string;
  /** It may be one of thousands, so it lets the others go first. */
  @Column('boolean') bulk!: boolean;
  @Column('json') notice!: Notice;
  /** What makes it needless once it is settled. */
  @Column('text', { nullable: true }) matter!: string | null;
  @Column('text') status!: DeliveryStatus;
  @Column('integer') tries!: number;
  @Column('text', { nullable: true }) error!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) nextTryAt!: Date | null;
}
