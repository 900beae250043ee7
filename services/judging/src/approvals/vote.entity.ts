import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity()
export class Vote {
  @PrimaryColumn('uuid') callId!: string;
  @PrimaryColumn('uuid') voterId!: string;
  @Column('boolean') approve!: boolean;
  @Column('json', { nullable: true }) note!: string | null;
  @Column('timestamptz') castAt!: Date;
}
